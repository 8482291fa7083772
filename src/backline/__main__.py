"""Where the `backline` command starts. It loads nothing until it can catch a Ctrl-C."""


def main() -> None:
    try:
        from backline import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
