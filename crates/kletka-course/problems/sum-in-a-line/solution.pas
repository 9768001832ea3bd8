var
  s: string;
  total, number, sign, i: longint;
begin
  readln(s);
  s := s + '+';
  total := 0;
  number := 0;
  sign := 1;
  for i := 1 to length(s) do
    if (s[i] = '+') or (s[i] = '-') then
    begin
      total := total + sign * number;
      number := 0;
      if s[i] = '+' then
        sign := 1
      else
        sign := -1;
    end
    else
      number := number * 10 + ord(s[i]) - ord('0');
  writeln(total);
end.
