type
  TStop = record
    number, row, col: longint;
  end;
var
  board: array[1..300, 1..300] of longint;
  stops: array[1..90000] of TStop;
  height, width, moves, count, row, col, i: longint;
  isTrue: boolean;

procedure sort(first, last: longint);
var
  i, j, pivot: longint;
  kept: TStop;
begin
  if first >= last then exit;
  pivot := stops[first + random(last - first + 1)].number;
  i := first;
  j := last;
  while i <= j do
  begin
    while stops[i].number < pivot do i := i + 1;
    while stops[j].number > pivot do j := j - 1;
    if i <= j then
    begin
      kept := stops[i]; stops[i] := stops[j]; stops[j] := kept;
      i := i + 1;
      j := j - 1;
    end;
  end;
  sort(first, j);
  sort(i, last);
end;

function canFollow(a, b: TStop): boolean;
begin
  canFollow := (a.number <> b.number) and
    ((a.row = b.row) or (a.col = b.col) or (abs(a.row - b.row) = abs(a.col - b.col)));
end;

begin
  read(height, width, moves);
  count := 0;
  for row := 1 to height do
    for col := 1 to width do
    begin
      read(board[row, col]);
      if board[row, col] <> 0 then
      begin
        count := count + 1;
        stops[count].number := board[row, col];
        stops[count].row := row;
        stops[count].col := col;
      end;
    end;
  sort(1, count);

  isTrue := count = moves + 1;
  for i := 2 to count do
    if not canFollow(stops[i - 1], stops[i]) then
      isTrue := false;

  if isTrue then
  begin
    for i := 1 to count do
      board[stops[i].row, stops[i].col] := i;
    for row := 1 to height do
    begin
      for col := 1 to width do
        write(board[row, col], ' ');
      writeln;
    end;
  end
  else
    writeln('Wrong Board');
end.
