var
  s, first, last: string;
  p: longint;
begin
  readln(s);
  p := pos(' ', s);
  first := copy(s, 1, p - 1);
  last := copy(s, p + 1, length(s) - p);
  writeln(last + ' ' + first);
end.
