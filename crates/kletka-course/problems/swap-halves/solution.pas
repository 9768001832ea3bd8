var
  s: string;
  half: longint;
begin
  readln(s);
  half := (length(s) + 1) div 2;
  writeln(copy(s, half + 1, length(s) - half) + copy(s, 1, half));
end.
