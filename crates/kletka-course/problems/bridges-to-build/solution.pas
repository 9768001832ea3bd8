var
  edge: array[1..100, 1..100] of boolean;
  seen: array[1..100] of boolean;
  n, m, i, u, v, groups: longint;

procedure visit(u: longint);
var
  v: longint;
begin
  seen[u] := true;
  for v := 1 to n do
    if edge[u, v] and not seen[v] then
      visit(v);
end;

begin
  read(n, m);
  for i := 1 to m do
  begin
    read(u, v);
    edge[u, v] := true;
    edge[v, u] := true;
  end;
  groups := 0;
  for u := 1 to n do
    if not seen[u] then
    begin
      groups := groups + 1;
      visit(u);
    end;
  writeln(groups - 1);
end.
