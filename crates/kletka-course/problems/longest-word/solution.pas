var
  s, best, current: string;
  i: longint;
begin
  readln(s);
  s := s + ' ';
  best := '';
  current := '';
  for i := 1 to length(s) do
    if s[i] = ' ' then
    begin
      if length(current) > length(best) then
        best := current;
      current := '';
    end
    else
      current := current + s[i];
  writeln(best);
end.
