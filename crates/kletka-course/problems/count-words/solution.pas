var
  s: string;
  words, i: longint;
begin
  readln(s);
  words := 1;
  for i := 1 to length(s) do
    if s[i] = ' ' then
      words := words + 1;
  writeln(words);
end.
