var
  n, bits, value, weight: longint;
  digits: string;
begin
  read(n, bits);
  digits := '';
  while n > 0 do
  begin
    digits := chr(ord('0') + n mod 2) + digits;
    n := n div 2;
  end;
  writeln(digits);
  value := 0;
  weight := 1;
  while bits > 0 do
  begin
    value := value + bits mod 10 * weight;
    weight := weight * 2;
    bits := bits div 10;
  end;
  writeln(value);
end.
