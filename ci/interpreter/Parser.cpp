// Reads PTX that a compiler wrote, and resolves its names.

#include "Program.h"
#include <bit>
#include <cstring>
#include <utility>

using namespace ptx;

namespace {
struct Declaration {
  std::string Name, Space;
  Type Element = {Type::Unsigned, 8};
  size_t Alignment = 1, Count = 1;

  size_t getSize() const { return Element.getBytes() * Count; }
};

class Parser {
  std::string_view Rest;
  std::string Token;
  Module &M;

  Function *Current = nullptr;
  /// The names of each open pair of braces.
  std::vector<std::map<std::string, Operand>> Scopes;
  /// For each open pair, the branches whose labels may still come.
  std::vector<std::vector<std::pair<size_t, std::string>>> Branches;

  void advance();
  std::string take() {
    std::string Taken = Token;
    advance();
    return Taken;
  }
  bool accept(std::string_view Text) {
    return Token == Text && (advance(), true);
  }
  void expect(std::string_view Text) {
    if (!accept(Text))
      fail("expected '" + std::string(Text) + "' and not '" + Token + "'");
  }
  void skipLine() {
    Rest.remove_prefix(std::min(Rest.find('\n'), Rest.size()));
    advance();
  }

  Operand lookUp(const std::string &Name);
  Operand parseTerm(Type T);
  Operand parseOperand(Type T);
  Declaration parseDeclaration();
  Slot addToFrame(const Declaration &D);
  char *parseInitializer(Type T, char *To);
  void parseVariable();
  void parseRegisters();
  void parseInstruction(std::string Name, std::optional<Operand> Guard);
  void parseScope();
  std::vector<Slot> parseParameters();
  void parseFunction();

public:
  Parser(std::string_view Text, Module &M) : Rest(Text), M(M) { advance(); }

  void run();
};
} // namespace

void Parser::advance() {
  auto SkipTo = [&](size_t At) {
    Rest.remove_prefix(std::min(At, Rest.size()));
  };
  for (;;) {
    SkipTo(Rest.find_first_not_of(" \t\r\n"));
    if (Rest.starts_with("/*"))
      SkipTo(Rest.find("*/") + 2);
    else if (Rest.starts_with("//") || Rest.starts_with("#line"))
      SkipTo(Rest.find('\n'));
    else
      break;
  }
  size_t Length = 0;
  while (Length < Rest.size()) {
    if (Rest.substr(Length, 2) == "::")
      Length += 2;
    else if (std::isalnum(Rest[Length]) || std::strchr("_$%", Rest[Length]) ||
             // A dot separates two directives, and joins other words.
             (Rest[Length] == '.' && (!Length || Rest[0] != '.')))
      ++Length;
    else
      break;
  }
  Token = Rest.substr(0, std::max<size_t>(Length, 1));
  SkipTo(Token.size());
}

Operand Parser::lookUp(const std::string &Name) {
  for (auto Scope = Scopes.rbegin(); Scope != Scopes.rend(); ++Scope)
    if (auto Found = Scope->find(Name); Found != Scope->end())
      return Found->second;
  if (auto Found = M.Variables.find(Name); Found != M.Variables.end())
    return Found->second;
  if (auto Found = M.Functions.find(Name); Found != M.Functions.end())
    return {.Offset = uintptr_t(&Found->second)};
  if (Name == "_")
    return {Operand::Sink};
  return findSpecialRegister(Name).value_or(
      Operand{.Kind = Operand::Special,
              .ReadSpecial = [](const Thread &, unsigned) -> uint64_t {
                fail("an operand is not known");
              }});
}

/// \p T says what a decimal fraction means.
Operand Parser::parseTerm(Type T) {
  if (accept("!")) {
    Operand Negated = parseTerm(T);
    Negated.IsNegated = true;
    return Negated;
  }
  bool IsNegative = accept("-");
  std::string Text = take();
  if (Text == "generic" && accept("(")) {
    Operand Address = parseTerm(T);
    expect(")");
    return Address;
  }
  if (!std::isdigit(Text[0]))
    return lookUp(Text);
  if (Text.size() > 2 && std::strchr("fFdD", Text[1]))
    return {.Offset = std::stoull(Text.substr(2), nullptr, 16)};
  if (T.Kind == Type::Float && Text.find('.') != Text.npos)
    return {.Offset =
                T.fromFloat(IsNegative ? -std::stod(Text) : std::stod(Text))};
  Bits Value = std::stoull(Text, nullptr, 0);
  // In an initializer, 0xff00(name) is one byte of an address.
  if (accept("(")) {
    Value =
        (parseOperand(T).Offset & Value) >> std::countr_zero(uint64_t(Value));
    expect(")");
  }
  return {.Offset = IsNegative ? -Value : Value};
}

Operand Parser::parseOperand(Type T) {
  if (Token == "{" || Token == "(" || Token == "[") {
    bool IsAddress = take() == "[";
    Operand List = {Operand::List};
    for (; Token != "}" && Token != ")" && Token != "]"; accept(","))
      List.Elements.push_back(parseOperand(T));
    advance();
    return IsAddress ? List.Elements.at(0) : List;
  }
  Operand Result = parseTerm(T);
  while (accept("+") || Token == "-")
    Result.Offset += parseTerm(T).Offset;
  if (accept("|"))
    return {.Kind = Operand::List, .Elements = {Result, parseTerm(T)}};
  return Result;
}

Declaration Parser::parseDeclaration() {
  Declaration D;
  D.Space = take();
  while (Token.starts_with('.')) {
    std::string Word = take();
    if (Word == ".align")
      D.Alignment = std::stoul(take());
    else if (std::optional<Type> T = Type::parse(Word.substr(1)))
      D.Element = *T;
    else if (Word == ".attribute")
      parseOperand(D.Element);
  }
  D.Alignment = std::max<size_t>(D.Alignment, D.Element.getBytes());
  D.Name = take();
  for (; accept("["); expect("]"))
    D.Count *= Token == "]" ? 0 : std::stoul(take());
  return D;
}

static size_t reserve(size_t &Used, const Declaration &D) {
  size_t Offset = (Used + D.Alignment - 1) / D.Alignment * D.Alignment;
  Used = Offset + D.getSize();
  return Offset;
}

Slot Parser::addToFrame(const Declaration &D) {
  size_t Offset = reserve(Current->FrameSize, D);
  Scopes.back()[D.Name] = {Operand::InFrame, Offset};
  return {Offset, D.getSize()};
}

/// Returns the end of what it has written.
char *Parser::parseInitializer(Type T, char *To) {
  if (!accept("{")) {
    Bits Value = parseOperand(T).Offset;
    return static_cast<char *>(mempcpy(To, &Value, T.getBytes()));
  }
  for (; !accept("}"); accept(","))
    To = parseInitializer(T, To);
  return To;
}

void Parser::parseVariable() {
  Declaration D = parseDeclaration();
  Operand &Address = (Scopes.empty() ? M.Variables : Scopes.back())[D.Name];
  if (D.Space == ".local" || D.Space == ".param") {
    addToFrame(D);
  } else if (D.Space == ".shared") {
    Address.Offset = D.Count ? reserve(M.SharedSize, D) : 0;
  } else {
    char *Memory = allocate(D.getSize());
    std::memset(Memory, 0, D.getSize());
    Address.Offset = uintptr_t(Memory);
    if (D.Space == ".const")
      M.Constants.emplace_back(Memory, D.getSize());
    if (accept("="))
      parseInitializer(D.Element, Memory);
  }
  expect(";");
}

void Parser::parseRegisters() {
  std::optional<Type> T = Type::parse(take().substr(1));
  if (!T)
    fail("a register has a type that is not known");
  auto Declare = [&](const std::string &Name) {
    Scopes.back()[Name] = {Operand::Register, 0, unsigned(Current->Registers++),
                           T->Width * T->Lanes};
  };
  for (; !accept(";"); accept(",")) {
    std::string Name = take();
    if (!accept("<")) {
      Declare(Name);
      continue;
    }
    for (unsigned I = 0, Count = std::stoul(take()); I != Count; ++I)
      Declare(Name + std::to_string(I));
    expect(">");
  }
}

void Parser::parseInstruction(std::string Name, std::optional<Operand> Guard) {
  Instruction &I = Current->Body.emplace_back();
  I.Name = std::move(Name);
  I.Guard = std::move(Guard);
  while (Token.starts_with('.'))
    I.Name += take();
  decode(I);
  if (I.Name.starts_with("bra"))
    Branches.back().emplace_back(Current->Body.size() - 1, take());
  for (; !accept(";"); accept(","))
    I.Operands.push_back(
        parseOperand(I.Types.empty() ? Type{} : I.Types.back()));
}

void Parser::parseScope() {
  Scopes.emplace_back();
  Branches.emplace_back();
  std::map<std::string, size_t> Labels;
  while (!accept("}")) {
    if (accept("{")) {
      parseScope();
    } else if (accept(".reg")) {
      parseRegisters();
    } else if (Token == ".loc" || Token == ".pragma" ||
               Token == ".callprototype") {
      skipLine();
    } else if (Token.starts_with('.')) {
      parseVariable();
    } else if (accept("@")) {
      Operand Guard = parseTerm({});
      parseInstruction(take(), Guard);
    } else if (std::string Word = take(); accept(":")) {
      Labels[Word] = Current->Body.size();
    } else if (Word.empty()) {
      fail("the function " + Current->Name + " has no end");
    } else if (Word != ";") {
      parseInstruction(Word, std::nullopt);
    }
  }

  auto Open = std::move(Branches.back());
  Scopes.pop_back();
  Branches.pop_back();
  for (const auto &[Branch, Label] : Open) {
    if (Labels.contains(Label))
      Current->Body[Branch].Operands = {{.Offset = Labels[Label]}};
    else if (!Branches.empty())
      Branches.back().emplace_back(Branch, Label);
    else
      fail("the label " + Label + " is missing");
  }
}

std::vector<Slot> Parser::parseParameters() {
  std::vector<Slot> Slots;
  if (accept("("))
    for (; !accept(")"); accept(","))
      Slots.push_back(addToFrame(parseDeclaration()));
  return Slots;
}

void Parser::parseFunction() {
  Function Head;
  Current = &Head;
  Scopes.emplace_back();
  Head.Results = parseParameters();
  Head.Name = take();
  Head.Parameters = parseParameters();
  Current = &(M.Functions[Head.Name] = Head);
  // Hints such as .maxntid change no result.
  while (Token != "{" && Token != ";" && !Token.empty())
    advance();
  if (take() == "{") {
    parseScope();
    decode(Current->Body.emplace_back(Instruction{.Name = "ret"}));
  }
  Scopes.pop_back();
}

void Parser::run() {
  while (!Token.empty()) {
    if (Token == ".version" || Token == ".target" || Token == ".address_size" ||
        Token == ".file")
      skipLine();
    else if (accept(".func") || accept(".entry"))
      parseFunction();
    else if (Token == ".global" || Token == ".const" || Token == ".shared")
      parseVariable();
    else if (!accept(".visible") && !accept(".weak") && !accept(".extern"))
      fail("the directive '" + Token + "' is not known");
  }
}

void ptx::parse(std::string_view Text, Module &M) { Parser(Text, M).run(); }
