var
  s, straight, reversed: string;
  i: longint;
begin
  readln(s);
  straight := '';
  reversed := '';
  for i := 1 to length(s) do
    if s[i] <> ' ' then
    begin
      straight := straight + s[i];
      reversed := s[i] + reversed;
    end;
  if straight = reversed then
    writeln('YES')
  else
    writeln('NO');
end.
