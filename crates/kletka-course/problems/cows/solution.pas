const
  dx: array[1..4] of longint = (-1, 1, 0, 0);
  dy: array[1..4] of longint = (0, 0, -1, 1);
var
  cow: array[-1..1001, -1..1001] of boolean;
  beside: array[-1..1001, -1..1001] of byte;
  n, i, d, x, y, nx, ny, comfortable: longint;
begin
  read(n);
  comfortable := 0;
  for i := 1 to n do
  begin
    read(x, y);
    cow[x, y] := true;
    if beside[x, y] = 3 then
      comfortable := comfortable + 1;
    for d := 1 to 4 do
    begin
      nx := x + dx[d];
      ny := y + dy[d];
      beside[nx, ny] := beside[nx, ny] + 1;
      if cow[nx, ny] and (beside[nx, ny] = 3) then
        comfortable := comfortable + 1;
      if cow[nx, ny] and (beside[nx, ny] = 4) then
        comfortable := comfortable - 1;
    end;
    writeln(comfortable);
  end;
end.
