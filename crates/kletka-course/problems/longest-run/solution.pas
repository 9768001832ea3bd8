var
  x, previous, run, best: longint;
begin
  previous := 0;
  run := 0;
  best := 0;
  read(x);
  while x <> 0 do
  begin
    if x = previous then
      run := run + 1
    else
      run := 1;
    if run > best then
      best := run;
    previous := x;
    read(x);
  end;
  writeln(best);
end.
