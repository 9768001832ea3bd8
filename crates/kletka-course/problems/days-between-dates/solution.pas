function is_leap(y: longint): boolean;
begin
  is_leap := (y mod 4 = 0) and ((y mod 100 <> 0) or (y mod 400 = 0));
end;

function month_length(m, y: longint): longint;
begin
  if (m = 2) and is_leap(y) then
    month_length := 29
  else if m = 2 then
    month_length := 28
  else if (m = 4) or (m = 6) or (m = 9) or (m = 11) then
    month_length := 30
  else
    month_length := 31;
end;

function day_number(d, m, y: longint): longint;
var
  total, year, month: longint;
begin
  total := d;
  for year := 1900 to y - 1 do
  begin
    total := total + 365;
    if is_leap(year) then
      total := total + 1;
  end;
  for month := 1 to m - 1 do
    total := total + month_length(month, y);
  day_number := total;
end;

var
  d1, m1, y1, d2, m2, y2: longint;
begin
  read(d1, m1, y1, d2, m2, y2);
  writeln(abs(day_number(d2, m2, y2) - day_number(d1, m1, y1)));
end.
