#include "base/error.hpp"

#include <utility>

namespace plonk {

Error::Error(std::string cause, std::string place, Kind kind)
    : place_(std::move(place)), cause_(std::move(cause)), kind_(kind) {
    compose_message();
}

void Error::set_file(std::string file) {
    if (file_.empty() && kind_ == Kind::input) {
        file_ = std::move(file);
        compose_message();
    }
}

void Error::compose_message() {
    message_.clear();
    for (const std::string* part : {&file_, &place_}) {
        if (!part->empty()) {
            message_ += *part + ": ";
        }
    }
    message_ += cause_;
}

} // namespace plonk
