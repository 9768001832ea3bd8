var
  n, d, digit: longint;
  answer, place: int64;
begin
  read(n, d);
  answer := 0;
  place := 1;
  while n > 0 do
  begin
    digit := n mod 10;
    if digit <> d then
    begin
      answer := answer + digit * place;
      place := place * 10;
    end;
    n := n div 10;
  end;
  writeln(answer);
end.
