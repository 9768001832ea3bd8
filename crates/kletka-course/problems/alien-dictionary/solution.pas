const
  letters: string = 'DFGL';
var
  s: string;
  n, value, i: longint;
begin
  readln(s);
  readln(n);
  value := 0;
  for i := 1 to 5 do
    value := value * 4 + pos(s[i], letters) - 1;
  writeln(value + 1);
  value := n - 1;
  for i := 5 downto 1 do
  begin
    s[i] := letters[value mod 4 + 1];
    value := value div 4;
  end;
  writeln(s);
end.
