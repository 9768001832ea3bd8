var
  n, i, head, tail, clock, child: longint;
  a, line, finish: array[0..10000] of longint;
begin
  read(n);
  for i := 0 to n - 1 do
    read(a[i]);
  head := 0;
  tail := 0;
  for i := 0 to n - 1 do
  begin
    line[tail] := i;
    tail := tail + 1;
  end;
  clock := 0;
  while head < tail do
  begin
    child := line[head];
    head := head + 1;
    clock := clock + 1;
    a[child] := a[child] - 1;
    if a[child] > 0 then
    begin
      line[tail] := child;
      tail := tail + 1;
    end
    else
      finish[child] := clock;
  end;
  for i := 0 to n - 1 do
    write(finish[i], ' ');
  writeln;
end.
