"""What every game shares. Private: programs use the names that `backline` exports."""
