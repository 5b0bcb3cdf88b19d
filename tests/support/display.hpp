// An X display of its own, which nobody sees.
#pragma once

#include "base/geometry.hpp"
#include "support/programs.hpp"

namespace plonk::test {

class Display {
public:
    explicit Display(Size size);
    ~Display();

    /// "DISPLAY=:n", for a program's environment.
    const std::string& variable() const { return variable_; }
    void screenshot(const Path& png) const;

private:
    Scratch folder_;
    Child server_;
    std::string variable_;
};

} // namespace plonk::test
