var
  f: text;
  start, finish: array[1..1000] of longint;
  pause, n, s, e, i, count, ready, earlier, latest: longint;
begin
  read(pause);
  assign(f, 'requests.txt');
  reset(f);
  n := 0;
  while not eof(f) do
  begin
    readln(f, s, e);
    n := n + 1;
    i := n;
    while (i > 1) and (finish[i - 1] > e) do
    begin
      start[i] := start[i - 1];
      finish[i] := finish[i - 1];
      i := i - 1;
    end;
    start[i] := s;
    finish[i] := e;
  end;
  count := 0;
  ready := 0;
  earlier := 0;
  for i := 1 to n do
    if start[i] >= ready then
    begin
      count := count + 1;
      earlier := ready;
      ready := finish[i] + pause;
    end;
  latest := 0;
  for i := 1 to n do
    if start[i] >= earlier then
      latest := finish[i];
  writeln(count, ' ', latest);
end.
