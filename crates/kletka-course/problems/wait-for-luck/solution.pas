function digit_sum(x: longint): longint;
var
  total: longint;
begin
  total := 0;
  while x > 0 do
  begin
    total := total + x mod 10;
    x := x div 10;
  end;
  digit_sum := total;
end;

function is_lucky(x: longint): boolean;
begin
  is_lucky := digit_sum(x div 1000) = digit_sum(x mod 1000);
end;

var
  n: longint;
begin
  read(n);
  n := n + 1;
  while not is_lucky(n) do
    n := n + 1;
  writeln(n);
end.
