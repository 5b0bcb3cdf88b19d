// Lets each area of the editor keep state of its own, without a shared header having to know its type.
#pragma once

#include <map>
#include <memory>
#include <typeindex>

namespace plonk::editor {

class States {
public:
    /// The one T, which is made when it is first asked for.
    template <class T>
    T& state() const {
        std::shared_ptr<void>& slot = slots_[typeid(T)];
        if (!slot) {
            slot = std::make_shared<T>();
        }
        return *static_cast<T*>(slot.get());
    }

private:
    mutable std::map<std::type_index, std::shared_ptr<void>> slots_;
};

} // namespace plonk::editor
