var
  s: string;
  dot, i: longint;
begin
  readln(s);
  dot := 0;
  for i := 1 to length(s) do
    if s[i] = '.' then
      dot := i;
  if (dot > 1) and (dot < length(s)) then
    writeln(copy(s, dot + 1, length(s) - dot))
  else
    writeln('NONE');
end.
