var
  f: text;
  s: ansistring;
  k, left, right, rainy, best: longint;
begin
  read(k);
  assign(f, 'weather.txt');
  reset(f);
  readln(f, s);
  left := 1;
  rainy := 0;
  best := 0;
  for right := 1 to length(s) do
  begin
    if s[right] = 'R' then
      rainy := rainy + 1;
    while rainy > k do
    begin
      if s[left] = 'R' then
        rainy := rainy - 1;
      left := left + 1;
    end;
    if right - left + 1 > best then
      best := right - left + 1;
  end;
  writeln(best);
end.
