## Limits

limit-sprouts-spots = past the limit on starting spots in Sprouts, which is { $most } spots
    .hint = start with fewer: 3 to 6 make a good game
limit-lucasta-points = past the limit on points in Lucasta, which is { $most } points
    .hint = start with fewer: 7 to 15 make a good game
limit-boards = past the limit on boards on pencil-game sheets, which is { $most } boards
    .hint = ask for fewer with --pages or --boards

## Starting and solving

pencil-spot = spot
pencil-point = point
pencil-spots = { $count ->
        [one] { $count } { $noun }
       *[other] { $count } { $noun }s
    }
pencil-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
pencil-no-spots = a game needs at least one { $noun }
    .hint = { $usual } makes a good first game
pencil-not-solved = not solved: the search reached its { $limit ->
        [memory] memory
       *[time] time
    } limit
    .command = raise { $limit ->
        [memory] { OPTION("memory-limit") }
       *[time] { OPTION("time-limit") }
    }, or start with fewer spots
pencil-no-room = this paper has no room to play on { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    } of { $spots }
pencil-fewer-boards =
    .command = use { CHOICE("boards", $most) } or fewer, or a larger { OPTION("paper") }
pencil-fewer-spots =
    .command = use a larger { OPTION("paper") }, or fewer { $noun }s

## How a move is written

move-list = { OPTION("moves") }
move-in-list = { OPTION("moves") }, move { $number } ({ $written })
move-bad-number = nothing on the board has the number { $number }
    .hint = the numbers start at 1
move-unexpected = expected { $wanted }, and found { $found }
    .hint = write 1-2 to join 1 to 2, and 1-2[4 5] if that line closes a loop round 4 and 5
move-number = a number
move-number-or-bracket = a number or "]"
move-end = nothing more
move-quoted = "{ $text }"
move-unreadable = cannot read a move: { $cause }
move-too-long = this line is far too long to be a move
move-help =
    .hint = type help for more
move-one-at-a-time = type one move at a time
    .hint = spots to enclose go in square brackets: 1-2[4 5]
move-nothing-to-undo = you have made no move to take back
move-ambiguous = this can be drawn in several ways
move-reading =
    .hint = write { $notation } to { $words }
move-read-as = this can be drawn in several ways that play alike, and is read as { $chosen }
    .hint = left, right and clockwise in later moves refer to that drawing

## Moves that the board does not allow

move-no-such-spot = there is no { $noun } { $spot }
    .hint = the highest number is { $last }
move-spot-full = { $noun } { $spot } already has { $lines ->
        [2] two
       *[other] three
    } lines, and can take no more
move-same-point = a line must join two different points
move-new-point = a line makes no new point in Lucasta
move-point-sides = a point has no sides to choose from in Lucasta
move-loop-too-many = spot { $spot } already has two lines, and a loop would give it four
move-wrong-new-spot = the new spot is { $next }, not { $spot }
move-different-regions = { $has_side ->
        [true] on that side, { $from }
       *[false] { $from }
    } and { $to } are in different regions: the line would cross another
move-joined-already = { $from } and { $to } are joined already, and no pair is joined twice
move-one-side = spot { $spot } has fewer than two lines, so it has only one side
    .hint = leave out the letter after it
move-no-such-side = spot { $spot } has no such side
    .hint = write { $sides }
move-or = { $first } or { $second }
move-closes-no-loop = { $from } and { $to } are not connected yet, so this line closes no loop
    .hint = write just { $from }-{ $to }
move-on-the-loop = { $noun } { $spot } is on the loop itself, not inside it
    .hint = leave it out of the brackets
move-cannot-enclose = the line cannot go round { $noun } { $spot } without crossing another
move-cannot-enclose-all = the line cannot go round the spots in brackets without crossing another
move-both-sides = the spots in brackets lie on both sides of this line
    .hint = name those on one side only
move-other-way-round = from { $from } to { $to }, the line goes the other way round what it encloses
    .hint = leave out cw or ccw
