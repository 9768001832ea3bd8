var
  n, hundreds, tens, units: longint;
begin
  read(n);
  hundreds := n div 100;
  tens := n div 10 mod 10;
  units := n mod 10;
  writeln(hundreds + tens + units);
end.
