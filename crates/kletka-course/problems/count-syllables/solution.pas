var
  vowels, s: string;
  count, i: longint;
begin
  vowels := 'аеёиоуыэюяАЕЁИОУЫЭЮЯ';
  readln(s);
  count := 0;
  for i := 1 to length(s) do
    if pos(s[i], vowels) > 0 then
      count := count + 1;
  writeln(count);
end.
