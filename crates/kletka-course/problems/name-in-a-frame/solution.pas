var
  s, border: string;
  i: longint;
begin
  readln(s);
  border := '';
  for i := 1 to length(s) + 2 do
    border := border + '*';
  writeln(border);
  writeln('*' + s + '*');
  writeln(border);
end.
