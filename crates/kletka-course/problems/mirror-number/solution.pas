var
  n, answer: longint;
begin
  read(n);
  answer := 0;
  while n > 0 do
  begin
    answer := answer * 10 + n mod 10;
    n := n div 10;
  end;
  writeln(answer);
end.
