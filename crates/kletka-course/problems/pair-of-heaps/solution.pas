var
  first, goal, s, unlucky, least, greatest, third: longint;

function loses(a, b, turns: longint): boolean; forward;

function wins(a, b, turns: longint): boolean;
begin
  wins := (a + b < goal) and (turns > 0) and
    (loses(a + 1, b, turns - 1) or loses(a, b + 1, turns - 1) or
     loses(2 * a, b, turns - 1) or loses(a, 2 * b, turns - 1));
end;

function loses(a, b, turns: longint): boolean;
begin
  loses := (a + b >= goal) or
    (wins(a + 1, b, turns) and wins(a, b + 1, turns) and
     wins(2 * a, b, turns) and wins(a, 2 * b, turns));
end;

begin
  read(first, goal);
  least := 0;
  greatest := 0;
  third := 0;
  for s := goal - first - 1 downto 1 do
  begin
    if wins(first + 1, s, 1) or wins(first, s + 1, 1) or
       wins(2 * first, s, 1) or wins(first, 2 * s, 1) then
      unlucky := s;
    if wins(first, s, 2) and not wins(first, s, 1) then
    begin
      least := s;
      if greatest = 0 then
        greatest := s;
    end;
    if loses(first, s, 2) and not loses(first, s, 1) then
      third := s;
  end;
  if (least < greatest) and (third > 0) then
  begin
    writeln(unlucky);
    writeln(least, ' ', greatest);
    writeln(third);
  end;
end.
