#pragma once

// Lists and tabs. Like buttons, they take the focus from the Tab key only.

#include <QComboBox>
#include <QPaintEvent>
#include <QTabBar>

#include <functional>
#include <vector>

namespace knightfall {

/// One of the values that a list, some tabs or a menu offers.
template <typename Value>
struct Choice {
    QString text;
    Value value;
    QKeySequence keys{};
};

/// A list whose type shrinks where a choice is too long for its box.
class FittedList : public QComboBox {
public:
    explicit FittedList(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Tabs as words with a line under the chosen one: calmer than boxes above a figure.
class FlatTabs : public QTabBar {
public:
    explicit FlatTabs(const QString& name);

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

/// A `FittedList` or `FlatTabs` whose entries stand for values.
template <typename Widget, typename Value>
class ValueChooser : public Widget {
public:
    explicit ValueChooser(const QString& name, const std::vector<Choice<Value>>& choices = {}) : Widget(name)
    {
        for (const Choice<Value>& choice : choices)
            add(choice.text, choice.value);
    }

    void add(const QString& text, Value value)
    {
        m_values.push_back(value);
        if constexpr (isList)
            this->addItem(text);
        else
            this->addTab(text);
    }

    /// One must be chosen.
    [[nodiscard]] Value value() const { return m_values.at(static_cast<std::size_t>(this->currentIndex())); }

    /// Does nothing if `value` is not offered. `onChosen()` does not hear of it.
    void showValue(const Value& value)
    {
        const QSignalBlocker quiet(this);
        if (const auto found = std::ranges::find(m_values, value); found != m_values.end())
            this->setCurrentIndex(static_cast<int>(found - m_values.begin()));
    }

    /// Calls `act` whenever the user chooses.
    void onChosen(const std::function<void(Value)>& act)
    {
        const auto tell = [this, act] { act(value()); };
        if constexpr (isList)
            QObject::connect(this, &QComboBox::activated, this, tell);
        else
            QObject::connect(this, &QTabBar::currentChanged, this, tell);
    }

private:
    static constexpr bool isList = std::is_base_of_v<QComboBox, Widget>;

    std::vector<Value> m_values;
};

template <typename Value>
using ChoiceBox = ValueChooser<FittedList, Value>;
template <typename Value>
using ChoiceTabs = ValueChooser<FlatTabs, Value>;

} // namespace knightfall
