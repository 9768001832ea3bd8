function groups(n, k: longint): longint;
var
  half: longint;
begin
  if n <= k then
    groups := 1
  else
  begin
    half := n div 2;
    groups := groups(half, k) + groups(n - half, k);
  end;
end;

var
  n, k: longint;
begin
  read(n, k);
  writeln(groups(n, k));
end.
