var
  n, hours, minutes: longint;
begin
  read(n);
  hours := n div 60 mod 24;
  minutes := n mod 60;
  writeln(hours, ' ', minutes);
end.
