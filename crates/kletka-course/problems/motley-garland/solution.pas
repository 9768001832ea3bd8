var
  f: text;
  s: ansistring;
  i, current, best, start: longint;
begin
  assign(f, 'garland.txt');
  reset(f);
  readln(f, s);
  current := 1;
  best := 1;
  start := 1;
  for i := 2 to length(s) do
  begin
    if s[i] <> s[i - 1] then
      current := current + 1
    else
      current := 1;
    if current > best then
    begin
      best := current;
      start := i - current + 1;
    end;
  end;
  writeln(best, ' ', start);
end.
