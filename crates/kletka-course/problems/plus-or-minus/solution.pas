var
  n, s, i: longint;
  a: array[0..15] of longint;

function ways(i, total: longint): longint;
begin
  if i = n then
  begin
    if total = s then
      exit(1);
    exit(0);
  end;
  ways := ways(i + 1, total + a[i]) + ways(i + 1, total - a[i]);
end;

begin
  read(n, s);
  for i := 0 to n - 1 do
    read(a[i]);
  writeln(ways(1, a[0]));
end.
