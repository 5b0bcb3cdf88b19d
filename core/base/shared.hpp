// Copy-on-write values, which make a copy of a whole project nearly free.
//
// Reading is const. `edit` gives a reference that only this value sees: use it at once, and call `edit` again after
// the value has been copied, or the copy would change too.
#pragma once

#include <iterator>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

namespace plonk {

template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return value_ ? *value_ : blank(); }
    const T* operator->() const { return &**this; }

    T& edit() {
        if (value_.use_count() != 1) {
            value_ = std::make_shared<T>(**this);
        }
        return *value_;
    }

    /// True only if the two are equal; the quick way for a cache to see that nothing has changed.
    bool shares(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return shares(other) || **this == *other; }

private:
    static const T& blank() {
        static const T value{};
        return value;
    }

    std::shared_ptr<T> value_; ///< Null stands for T{}.
};

/// A list in pages, so that changing one item of a copy costs a page and that item, not the whole list.
template <class T>
class SharedList {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const SharedList* list, int index) : list_(list), index_(index) {}

        const T& operator*() const { return (*list_)[index_]; }
        const T* operator->() const { return &**this; }
        bool operator==(const Iterator&) const = default;
        Iterator& operator++() { return *this = {list_, index_ + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {list_, index_ + 1}); }

    private:
        const SharedList* list_ = nullptr;
        int index_ = 0;
    };

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size_}; }
    const T& operator[](int index) const { return *shared(index); }
    const T& front() const { return (*this)[0]; }
    const T& back() const { return (*this)[size_ - 1]; }
    T& edit(int index) { return slot(index).edit(); }

    /// The item itself, to put in another list or place without copying it.
    const Shared<T>& shared(int index) const {
        check(index);
        return (*(*pages_)[index / page_size])[index % page_size];
    }

    void set(int index, Shared<T> item) { slot(index) = std::move(item); }

    void push_back(Shared<T> item) {
        if (size_ % page_size == 0) {
            pages_.edit().emplace_back();
        }
        pages_.edit().back().edit().push_back(std::move(item));
        ++size_;
    }

    void pop_back() {
        check(size_ - 1);
        if (--size_ % page_size == 0) {
            pages_.edit().pop_back();
        } else {
            pages_.edit().back().edit().pop_back();
        }
    }

    void resize(int count, const Shared<T>& filler = {}) {
        while (size_ > count) {
            pop_back();
        }
        while (size_ < count) {
            push_back(filler);
        }
    }

    void insert(int index, Shared<T> item) {
        push_back(std::move(item));
        move(size_ - 1, index);
    }

    void erase(int index) {
        move(index, size_ - 1);
        pop_back();
    }

    /// Takes the item at `from` out and puts it back so that it is at `to`.
    void move(int from, int to) {
        for (const int step = from < to ? 1 : -1; from != to; from += step) {
            std::swap(slot(from), slot(from + step));
        }
    }

    template <class Predicate>
    void erase_if(Predicate unwanted) {
        SharedList kept;
        for (int index = 0; index < size_; ++index) {
            if (!unwanted((*this)[index])) {
                kept.push_back(shared(index));
            }
        }
        if (kept.size_ != size_) {
            *this = std::move(kept);
        }
    }

    /// Calls `visit(index)` for each item of this list that is not the very item at that place in `older`.
    template <class Visit>
    void for_each_changed(const SharedList& older, Visit visit) const {
        for (int index = 0; index < size_ && !shares(older); ++index) {
            const bool in_both = index < older.size_;
            if (in_both && (*pages_)[index / page_size].shares((*older.pages_)[index / page_size])) {
                index |= page_size - 1;
            } else if (!in_both || !shared(index).shares(older.shared(index))) {
                visit(index);
            }
        }
    }

    bool shares(const SharedList& other) const { return pages_.shares(other.pages_); }
    bool operator==(const SharedList& other) const { return pages_ == other.pages_; }

    SharedList() = default;
    SharedList(const SharedList&) = default;
    SharedList& operator=(const SharedList&) = default;
    SharedList(SharedList&& other) noexcept : pages_(std::move(other.pages_)), size_(std::exchange(other.size_, 0)) {}
    ~SharedList() = default;

    SharedList& operator=(SharedList&& other) noexcept {
        std::swap(pages_, other.pages_);
        std::swap(size_, other.size_);
        return *this;
    }

private:
    static constexpr int page_size = 64;
    using Page = std::vector<Shared<T>>;

    void check(int index) const {
        if (index < 0 || index >= size_) {
            throw std::out_of_range("an item past the end of a list was asked for");
        }
    }

    Shared<T>& slot(int index) {
        check(index);
        return pages_.edit()[index / page_size].edit()[index % page_size];
    }

    Shared<std::vector<Shared<Page>>> pages_;
    int size_ = 0;
};

} // namespace plonk
