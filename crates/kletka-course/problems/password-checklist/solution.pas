var
  s: string;
  lower, upper, digits, i: longint;
begin
  readln(s);
  lower := 0;
  upper := 0;
  digits := 0;
  for i := 1 to length(s) do
    if (s[i] >= 'a') and (s[i] <= 'z') then
      lower := lower + 1
    else if (s[i] >= 'A') and (s[i] <= 'Z') then
      upper := upper + 1
    else if (s[i] >= '0') and (s[i] <= '9') then
      digits := digits + 1;
  if length(s) < 8 then
    writeln('SHORT');
  if lower = 0 then
    writeln('LOWER');
  if upper = 0 then
    writeln('UPPER');
  if digits = 0 then
    writeln('DIGIT');
  if (length(s) >= 8) and (lower > 0) and (upper > 0) and (digits > 0) then
    writeln('OK');
end.
