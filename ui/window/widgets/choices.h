#pragma once

// Lists and tabs. Like buttons, they take the focus from the Tab key only.

#include <QComboBox>
#include <QPaintEvent>
#include <QTabBar>

#include <QLabel>
#include <QPointer>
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

/// A list whose font shrinks where a choice is too long for its box.
class FittedList : public QComboBox {
public:
    explicit FittedList(const QString& name);

    /// The open list is as wide as its longest choice.
    void showPopup() override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPointer<QLabel> m_label;
};

/// A list that is a word of a sentence. It is as wide as its choice, and says what each means while it is
/// open.
class WordList : public FittedList {
public:
    explicit WordList(const QString& name);

    void explainLast(const QString& meaning);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
};

/// Tabs that take no more room than their words need.
class Tabs : public QTabBar {
public:
    explicit Tabs(const QString& name);
};

/// A `FittedList` or `Tabs` whose entries stand for values.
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

    /// The chosen entry's value. An entry must be chosen.
    [[nodiscard]] Value value() const { return m_values.at(static_cast<std::size_t>(this->currentIndex())); }

    /// Does nothing if `value` is not offered. `onChosen()` does not hear of it.
    void showValue(const Value& value)
    {
        const QSignalBlocker quiet(this);
        const auto index = static_cast<int>(std::ranges::find(m_values, value) - m_values.begin());
        if (index < this->count() && index != this->currentIndex()) {
            this->setCurrentIndex(index);
            this->updateGeometry();
        }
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
using ChoiceTabs = ValueChooser<Tabs, Value>;

} // namespace knightfall
