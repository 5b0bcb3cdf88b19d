#include "export/source/symbols.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace plonk {
namespace {

/// Old assemblers tell apart only so many characters, and a symbol holds both a label and a name.
constexpr std::size_t longest_name = 56;

/// What GNU as takes for registers of some 68000-family chip, with any number after them removed.
constexpr std::string_view register_stems =
    " a d za zd fp cop bad bac tt ac acc accext acr itt dtt iacr dacr rambar rombar mbar pcr sp ssp usp isp msp zsp pc "
    "zpc opc zopc sr cc ccr vbr sfc dfc sfcr dfcr cacr caar cpucr tc tcr crp srp drp urp cal val scc psr pcsr mmusr "
    "acusr "
    "buscr asid mmubar flashbar edrambar secmbar rgpiobar mpcr macsr mask fpi fpiar fps fpsr fpc fpcr control status "
    "iaddr ic dc bc nc cac mbo mbb narg ";

constexpr std::string_view c_words =
    " alignas alignof and asm auto bool break case catch char class const constexpr continue default delete do double "
    "else enum explicit export extern false float for friend goto if inline int linux long main mutable namespace new "
    "not nullptr operator or private protected public register restrict return short signed sizeof static struct "
    "switch "
    "template this throw true try typedef typename typeof union unix unsigned using virtual void volatile while xor "
    "end endc endm equ even macro rept set ";

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string symbol_characters(std::string_view name) {
    std::string symbol;
    for (const char letter : name) {
        if (is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_') {
            symbol += letter;
        } else if (!symbol.empty() && symbol.back() != '_') {
            symbol += '_';
        }
    }
    symbol.resize(std::min(symbol.size(), longest_name));
    if (symbol.ends_with('_') && !name.ends_with('_')) {
        symbol.pop_back();
    }
    return symbol;
}

bool is_reserved(const std::string& symbol) {
    const std::string word = lower_case(symbol);
    // Besides d0, there are d0l, d0u and pcr1u0.
    const std::size_t digit = std::min(word.find_first_of("0123456789"), word.size());
    const bool ends_like_register = word.find_first_not_of("0123456789lu", digit) == std::string::npos;
    return (ends_like_register && register_stems.contains(" " + word.substr(0, digit) + " ")) ||
           c_words.contains(" " + word + " ") || word.ends_with("_t");
}

} // namespace

std::string prefix_symbol(std::string_view name) {
    const std::string symbol = symbol_characters(name);
    return symbol.empty() ? "data" : is_digit(symbol[0]) || symbol.starts_with("__") ? "data_" + symbol : symbol;
}

std::string label_symbol(std::string_view name) {
    const std::string symbol = prefix_symbol(name);
    return is_reserved(symbol) ? symbol + "_data" : symbol;
}

std::string constant_symbol(std::string_view name) {
    return upper_case(symbol_characters(name));
}

std::string SymbolTable::claim(const std::string& wanted) {
    std::string symbol = wanted;
    for (int& tries = claims_[wanted]; tries++ > 0;) {
        symbol = text("{}_{}", wanted, tries);
        if (claims_.emplace(symbol, 1).second) {
            break;
        }
    }
    return symbol;
}

} // namespace plonk
