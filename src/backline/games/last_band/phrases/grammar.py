"""The small words of English that show where phrases start and whom they are about."""

from backline.games.last_band.meanings import Target


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _by_target(**words: str) -> dict[str, Target]:
    targets: tuple[Target, ...] = ("self", "us", "other", "them")
    return {word: target for target in targets for word in words[target].split()}


CONTRACTED = _by_target(
    self="i'm i'll i've i'd im ive imma i'ma i'mma",
    us="we're we'll we've we'd let's",
    other="""you're you'll you've you'd youre thou'rt thou'lt he's he'll he'd she's she'll she'd
        it's it'll""",
    them="they're they'll they've they'd theyre",
)
"""Subjects that carry their own auxiliary."""
SUBJECTS = CONTRACTED | _by_target(self="i", us="we", other="you thou ye he she it u", them="they y'all")
OBJECTS = _by_target(
    self="me myself",
    us="us ourselves",
    other="him her thee ya yourself thyself himself herself",
    them="them em themselves yourselves",
)
POSSESSIVES = _by_target(
    self="my mine", us="our ours", other="your yours yer thy thine his hers", them="their theirs"
)
PRONOUNS = SUBJECTS | OBJECTS | POSSESSIVES
IMPERSONAL = _set("it it's it'll")
"""These are more often the weather or a thing than anyone."""
AMBIGUOUS_CASE = _set("you ye it u y'all")

PERSON = _set("""guy man girl boy woman lady dude kid fool fellow fella chick gal lad lass bloke child""")
PEOPLE = _set(
    """people guys men girls boys women ladies kids fools folks folk fellows fellas lads children"""
)

AUXILIARIES = _set("""am are is was were art will shall shalt wilt would can could must may might should
    have has had hast hath been gonna gon""")
NEGATORS = _set("""not no never nor ne'er none nothing nobody naught cannot can't cant won't wont don't dont
    ain't aint isn't aren't wasn't weren't didn't doesn't couldn't wouldn't shouldn't shan't haven't hasn't
    mustn't needn't neither""")
COORDINATORS = _set("and or nor")
CONJUNCTIONS = COORDINATORS | _set("""but because cause cos cuz when whenever while if unless until till til
    though although then where""")
PREPOSITIONS = _set("""in into on onto at to from with without for by under beneath over through across
    like as upon behind beside before after around along past that""")
FILLERS = _set("oh ooh o ah yeah yea hey whoa woah uh yo well so now baby babe la na mm yes")
DANGLING = CONJUNCTIONS | _set("the a an of that")
"""No phrase ends on one of these."""
FUNCTION_WORDS = (
    frozenset(PRONOUNS)
    | AUXILIARIES
    | NEGATORS
    | PREPOSITIONS
    | FILLERS
    | DANGLING
    | _set("do just all this")
)
