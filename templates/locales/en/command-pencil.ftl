## Limits

limit-sprouts-spots = past the limit on starting spots in Sprouts, which is { $most } spots
    .hint = start with fewer: 3 to 6 make a good game
limit-lucasta-points = past the limit on points in Lucasta, which is { $most } points
    .hint = start with fewer: 7 to 15 make a good game
limit-boards = past the limit on boards on pencil-game sheets, which is { $most } boards
    .hint = ask for fewer with --pages or --boards
