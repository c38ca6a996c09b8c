"""All that match games share: tables, seats, the log, bots, timers, saves, replays and rankings."""
