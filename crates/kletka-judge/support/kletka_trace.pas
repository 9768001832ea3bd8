{ Used by a traced Pascal program. Writes its steps, in the form that the model of a trace
  documents. It uses neither the heap nor Pascal's own input and output, so the program runs as it
  does untraced. It avoids SysUtils too, which would turn run-time errors into exceptions. }
unit kletka_trace;

{$mode objfpc}{$H-}{$R-}{$Q-}{$optimization off}

interface

type
  { A shape says how a value lies in memory. It is an index into a table. }
  kletka_shape = LongInt;
  kletka_kind = (kletka_real, kletka_boolean, kletka_char, kletka_string, kletka_short_string,
    kletka_pointer, kletka_text, kletka_opaque);

const
  kletka_globals = -1;
  kletka_main = 0;
  kletka_none = -1;

var
  { A call's number is its depth. Each routine hides this variable with one of its own. }
  kletka_call: LongInt = kletka_main;

function kletka_simple(Kind: kletka_kind; Size: SizeInt): kletka_shape;
{ Names is empty, or an enumeration's names, each followed by a comma. }
function kletka_whole(Size: SizeInt; Lowest: Int64; Names: PChar): kletka_shape;
function kletka_set(Size: SizeInt; Lowest: Int64; Item: kletka_shape): kletka_shape;
function kletka_array(First, Last: Int64; ItemSize: SizeInt; Item: kletka_shape): kletka_shape;
function kletka_dynamic_array(ItemSize: SizeInt; Item: kletka_shape): kletka_shape;
{ A record is a chain of fields. Whole and Part are a record and its field, for their distance. }
function kletka_field(Name: PChar; const Whole, Part; Shape, Next: kletka_shape): kletka_shape;

procedure kletka_start(FileName: PChar; StepLimit, ByteLimit: LongInt);
function kletka_enter(Name: PChar; Frame: Pointer): LongInt;
procedure kletka_watch(Call: LongInt; Name: PChar; const Value; Shape: kletka_shape; IsUnset: Boolean);
{ Does nothing if the call's last step was on the same line. }
procedure kletka_step(Call, Line: LongInt);
{ A step even on the same line, for the next turn of a loop. Always true. }
function kletka_repeat(Call, Line: LongInt): Boolean;

implementation

uses BaseUnix;

const
  MaxShapes = 1 shl 18;
  MaxVariables = 1 shl 16;
  MaxCalls = 8192;

type
  TForm = (Simple, Whole, SetOfItems, FixedArray, DynamicArray, RecordField);
  TShape = record
    Form: TForm;
    Kind: kletka_kind;
    { Of the value, or of an array's item. For a field, its offset. }
    Size: SizeInt;
    First, Last: Int64;
    Name: PChar;
    Item, Next: kletka_shape;
  end;
  TVariable = record
    Name: PChar;
    Address: PByte;
    Shape: kletka_shape;
    WasUnset: Boolean;
    { Of what the trace has last said about it. }
    Hash: QWord;
  end;
  { The globals, or a call. Its variables and shapes follow those of its caller. }
  TScope = record
    Name: PChar;
    Frame: Pointer;
    VariablesStart, VariablesEnd, ShapesEnd, LastLine: LongInt;
  end;

var
  Shapes: array[0..MaxShapes - 1] of TShape;
  Variables: array[0..MaxVariables - 1] of TVariable;
  Scopes: array[kletka_globals..MaxCalls] of TScope;
  ShapeCount, Depth, TraceFile, StepsLeft, BytesLeft: LongInt;
  BytesRead, BytesInFile, BytesPrinted: Int64;

{$I kletka_values.inc}

{ Streams }

procedure VisitStream(var Stream: Text; MustFlush: Boolean);
var
  Position: Int64;
begin
  with TextRec(Stream) do
    if Mode = fmInput then
    begin
      Position := FpLseek(Handle, 0, Seek_Cur) - BufEnd + BufPos;
      if Position > BytesRead then BytesRead := Position
    end
    else if Mode = fmOutput then
    begin
      Position := FpLseek(Handle, 0, Seek_Cur) + BufPos;
      if Handle = StdOutputHandle then BytesPrinted := Position
      else if Position > BytesInFile then BytesInFile := Position;
      if not MustFlush then Exit;
      FpWrite(Handle, BufPtr^, BufPos);
      { Another variable may stand for the same file. }
      BufPos := 0
    end
end;

procedure VisitStreams(MustFlush: Boolean);
var
  Index: LongInt;
begin
  VisitStream(Input, MustFlush);
  VisitStream(Output, MustFlush);
  for Index := 0 to Scopes[Depth].VariablesEnd - 1 do
    with Variables[Index] do
      if (Shapes[Shape].Form = Simple) and (Shapes[Shape].Kind = kletka_text) then
        VisitStream(PText(Address)^, MustFlush)
end;

{ Any line that is not a step marks the trace as cut. }
procedure CutTrace;
begin
  VisitStreams(True);
  FpWrite(TraceFile, PChar('cut'#10), 4);
  FpExit(0)
end;

{ Shapes }

function NewShape(Form: TForm; Size: SizeInt; Item: kletka_shape): kletka_shape;
begin
  if ShapeCount = MaxShapes then CutTrace;
  Result := ShapeCount;
  Inc(ShapeCount);
  Shapes[Result].Form := Form;
  Shapes[Result].Size := Size;
  Shapes[Result].Item := Item
end;

function kletka_simple(Kind: kletka_kind; Size: SizeInt): kletka_shape;
begin
  Result := NewShape(Simple, Size, kletka_none);
  { What `string` means depends on the dialect. }
  if (Kind = kletka_string) and (Size <> SizeOf(Pointer)) then Kind := kletka_short_string;
  Shapes[Result].Kind := Kind
end;

function kletka_whole(Size: SizeInt; Lowest: Int64; Names: PChar): kletka_shape;
begin
  Result := NewShape(Whole, Size, kletka_none);
  Shapes[Result].First := Lowest;
  Shapes[Result].Name := Names
end;

function kletka_set(Size: SizeInt; Lowest: Int64; Item: kletka_shape): kletka_shape;
begin
  Result := NewShape(SetOfItems, Size, Item);
  { Where the bits of other sets begin depends on the dialect. }
  if (Lowest >= 8) and (Size <> 32) then Result := kletka_simple(kletka_opaque, Size)
end;

function kletka_array(First, Last: Int64; ItemSize: SizeInt; Item: kletka_shape): kletka_shape;
begin
  Result := NewShape(FixedArray, ItemSize, Item);
  Shapes[Result].First := First;
  Shapes[Result].Last := Last
end;

function kletka_dynamic_array(ItemSize: SizeInt; Item: kletka_shape): kletka_shape;
begin
  Result := NewShape(DynamicArray, ItemSize, Item)
end;

function kletka_field(Name: PChar; const Whole, Part; Shape, Next: kletka_shape): kletka_shape;
begin
  Result := NewShape(RecordField, PByte(@Part) - PByte(@Whole), Shape);
  Shapes[Result].Name := Name;
  Shapes[Result].Next := Next
end;

{ Variables }

{ Returns whether the variable got the marker. Strings and dynamic arrays start empty instead. }
function MarkAsUnset(Address: PByte; Shape: kletka_shape): Boolean;
const
  { Filling more would only use up memory: the rest of a large array is never shown. }
  MaxFilledBytes = 4 shl 20;
var
  Bytes: Int64;
  Item: kletka_shape;
begin
  with Shapes[Shape] do
  begin
    Bytes := Size;
    if Form = FixedArray then Bytes := Size * (Last - First + 1);
    if (Form = Simple) and (Kind = kletka_short_string) then Address^ := 0
  end;
  Item := Shape;
  while Shapes[Item].Form = FixedArray do Item := Shapes[Item].Item;
  with Shapes[Item] do
    Result := (Form = Whole) or (Form = Simple) and (Kind in [kletka_real, kletka_boolean, kletka_char]);
  if Bytes > MaxFilledBytes then Bytes := MaxFilledBytes;
  if Result then FillChar(Address^, Bytes, Unset)
end;

procedure kletka_watch(Call: LongInt; Name: PChar; const Value; Shape: kletka_shape; IsUnset: Boolean);
var
  Variable: TVariable;
begin
  if Scopes[Call].VariablesEnd = MaxVariables then CutTrace;
  Variable.Name := Name;
  Variable.Address := @Value;
  Variable.Shape := Shape;
  Variable.WasUnset := IsUnset and MarkAsUnset(@Value, Shape);
  Variable.Hash := HashOfNothing;
  Variables[Scopes[Call].VariablesEnd] := Variable;
  Inc(Scopes[Call].VariablesEnd);
  Scopes[Call].ShapesEnd := ShapeCount;
  if Call = kletka_globals then
  begin
    Scopes[kletka_main] := Scopes[Call];
    Scopes[kletka_main].VariablesStart := Scopes[Call].VariablesEnd
  end
end;

procedure PutChanges(const Key: ShortString; const Scope: TScope);
var
  Index, Start: LongInt;
  NewHash: QWord;
begin
  Put(Key);
  for Index := Scope.VariablesStart to Scope.VariablesEnd - 1 do
    with Variables[Index] do
    begin
      Start := LineLength;
      if Line[LineLength - 1] <> '[' then Put(',');
      Put('["' + StrPas(Name) + '",');
      NewHash := PutVariable(Address, Shape, WasUnset);
      Put(']');
      if NewHash = Hash then LineLength := Start;
      Hash := NewHash
    end;
  Put(']')
end;

{ Calls and steps }

procedure kletka_start(FileName: PChar; StepLimit, ByteLimit: LongInt);
begin
  TraceFile := FpOpen(FileName, O_WrOnly or O_Creat, &600);
  StepsLeft := StepLimit;
  BytesLeft := ByteLimit
end;

function kletka_enter(Name: PChar; Frame: Pointer): LongInt;
begin
  { The stack grows downwards, so calls whose frames are not above this one have ended. }
  while (Depth > kletka_main) and (Scopes[Depth].Frame <= Frame) do Dec(Depth);
  if Depth = MaxCalls then CutTrace;
  Inc(Depth);
  Scopes[Depth] := Scopes[Depth - 1];
  Scopes[Depth].Name := Name;
  Scopes[Depth].Frame := Frame;
  Scopes[Depth].VariablesStart := Scopes[Depth].VariablesEnd;
  Scopes[Depth].LastLine := 0;
  ShapeCount := Scopes[Depth].ShapesEnd;
  Result := Depth
end;

procedure WriteStep(LineNumber: LongInt);
begin
  LineLength := 0;
  Put('{"line":' + Digits(LineNumber) + ',"depth":' + Digits(Depth));
  if Scopes[Depth].Name <> nil then Put(',"call":"' + StrPas(Scopes[Depth].Name) + '"');
  Scopes[Depth].Name := nil;
  PutChanges(',"globals":[', Scopes[kletka_globals]);
  PutChanges(',"locals":[', Scopes[Depth]);
  VisitStreams(False);
  Put(',"read":' + Digits(BytesRead) + ',"printed":');
  { As in judging, a file that is not empty wins over standard output. }
  if BytesInFile > 0 then Put(Digits(BytesInFile)) else Put(Digits(BytesPrinted));
  Put('}'#10);
  if LineLength = Length(Line) then CutTrace;
  Dec(BytesLeft, FpWrite(TraceFile, Line, LineLength))
end;

procedure kletka_step(Call, Line: LongInt);
begin
  Depth := Call;
  if Scopes[Call].LastLine = Line then Exit;
  Scopes[Call].LastLine := Line;
  if (StepsLeft = 0) or (BytesLeft < 0) then CutTrace;
  Dec(StepsLeft);
  WriteStep(Line)
end;

function kletka_repeat(Call, Line: LongInt): Boolean;
begin
  Scopes[Call].LastLine := 0;
  kletka_step(Call, Line);
  Result := True
end;

end.
