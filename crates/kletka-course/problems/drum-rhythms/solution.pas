procedure play(rhythm: string; rest: longint);
begin
  if rest = 0 then
  begin
    writeln(rhythm);
    exit;
  end;
  play(rhythm + '1', rest - 1);
  if rest >= 2 then
    play(rhythm + '2', rest - 2);
end;

var
  n: longint;
begin
  read(n);
  play('', n);
end.
