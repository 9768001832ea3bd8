var
  add, goal, s, first, least, greatest, third: longint;

function loses(s, turns: longint): boolean; forward;

function wins(s, turns: longint): boolean;
begin
  wins := (s < goal) and (turns > 0) and
    (loses(s + 1, turns - 1) or loses(s + add, turns - 1) or loses(2 * s, turns - 1));
end;

function loses(s, turns: longint): boolean;
begin
  loses := (s >= goal) or (wins(s + 1, turns) and wins(s + add, turns) and wins(2 * s, turns));
end;

begin
  read(add, goal);
  greatest := 0;
  for s := goal - 1 downto 1 do
    if loses(s, 1) then
      first := s
    else if loses(s, 2) then
      third := s
    else if wins(s, 2) and not wins(s, 1) then
    begin
      least := s;
      if greatest = 0 then
        greatest := s;
    end;
  writeln(first);
  writeln(least, ' ', greatest);
  writeln(third);
end.
