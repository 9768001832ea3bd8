var
  a, b, k, last: longint;

function f(n: longint): longint;
begin
  if n = 1 then
    f := a
  else if n = 2 then
    f := b
  else
    f := f(n - 1) + k * f(n - 2) - n;
end;

begin
  read(a, b, k, last);
  writeln(f(last));
end.
