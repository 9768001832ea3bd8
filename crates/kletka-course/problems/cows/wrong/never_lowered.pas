var
  cow, beside: array[-1..1001, -1..1001] of byte;
  n, i, x, y, count: longint;

procedure touch(x, y: longint);
begin
  inc(beside[x, y]);
  if (cow[x, y] = 1) and (beside[x, y] = 3) then inc(count);
end;

begin
  read(n);
  for i := 1 to n do
  begin
    read(x, y);
    cow[x, y] := 1;
    if beside[x, y] = 3 then inc(count);
    touch(x - 1, y);
    touch(x + 1, y);
    touch(x, y - 1);
    touch(x, y + 1);
    writeln(count);
  end;
end.
