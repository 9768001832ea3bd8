var
  s: string;
  i: longint;
begin
  readln(s);
  for i := 1 to length(s) do
    if (i = 1) or (s[i - 1] = ' ') then
      s[i] := chr(ord(s[i]) - ord('a') + ord('A'));
  writeln(s);
end.
