var
  s, answer: string;
  i: longint;
begin
  readln(s);
  answer := '';
  for i := 1 to length(s) do
    if i mod 3 <> 1 then
      answer := answer + s[i];
  writeln(answer);
end.
