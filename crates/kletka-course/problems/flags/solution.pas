var
  cloth: array[1..1000, 1..1000] of char;
  down: array[1..1000, 1..1000] of longint;
  n, m, i, j, h, width, answer: longint;

function startsFlag(i, j, h: longint): boolean;
begin
  startsFlag := (i + 3 * h - 1 <= n) and (down[i + h, j] = h) and (down[i + 2 * h, j] >= h);
end;

function sameAsOnTheLeft(i, j, h: longint): boolean;
begin
  sameAsOnTheLeft := (down[i, j - 1] = h)
    and (cloth[i, j - 1] = cloth[i, j])
    and (cloth[i + h, j - 1] = cloth[i + h, j])
    and (cloth[i + 2 * h, j - 1] = cloth[i + 2 * h, j]);
end;

begin
  readln(n, m);
  for i := 1 to n do
  begin
    for j := 1 to m do
      read(cloth[i, j]);
    readln;
  end;

  for i := n downto 1 do
    for j := 1 to m do
      if (i < n) and (cloth[i, j] = cloth[i + 1, j]) then
        down[i, j] := down[i + 1, j] + 1
      else
        down[i, j] := 1;

  answer := 0;
  for i := 1 to n do
  begin
    width := 0;
    for j := 1 to m do
    begin
      h := down[i, j];
      if not startsFlag(i, j, h) then
        width := 0
      else if (width > 0) and sameAsOnTheLeft(i, j, h) then
        width := width + 1
      else
        width := 1;
      answer := answer + width;
    end;
  end;
  writeln(answer);
end.
