#include "ui/window/widgets/flat_style.h"

#include "ui/window/widgets/control_painter.h"

#include <QListView>
#include <QMenuBar>
#include <QPushButton>

namespace knightfall {
namespace {

/// Between a control's edge and its words.
constexpr int sidePadding = 9;
constexpr int chevronRoom = 22;

int controlHeight(const QStyleOption& option)
{
    return option.fontMetrics.height() + 10;
}

/// A dialog's default button is its primary one.
Look lookIn(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) ? Look::Primary
                                                                                             : lookOf(widget);
}

/// The line edit inside a number box has no frame, and no plate of its own.
bool hasFrame(const QStyleOption* option)
{
    const auto* box = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return box != nullptr && box->lineWidth > 0;
}

int paddingOf(const QWidget* list)
{
    return lookOf(list) == Look::Heading ? 0 : sidePadding;
}

} // namespace

QPalette flatPalette(const QColor& paper, const QColor& ink)
{
    QPalette palette(paper, mix(paper, ink, paper.lightness() < 128 ? 0.05 : 0.035));
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, paper);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, mix(paper, ink, 0.42));
    }
    const Colors colors = colorsOf(palette);
    palette.setColor(QPalette::AlternateBase, colors.tray);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(colors.accent));
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

FlatStyle::FlatStyle() : QProxyStyle("fusion") {}

void FlatStyle::polish(QPalette& palette)
{
    palette = flatPalette(palette.color(QPalette::Active, QPalette::Base),
                          palette.color(QPalette::Active, QPalette::Text));
    // A colour that counts as chosen would stop following the desktop.
    palette.setResolveMask(0);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const auto control = [&] { return ControlPainter(*painter, *option, lookIn(option, widget)); };
    switch (element) {
    case PE_PanelButtonCommand:
        return control().plate();
    case PE_PanelLineEdit:
        if (hasFrame(option))
            control().plate();
        return;
    case PE_IndicatorCheckBox:
        return control().checkMark();
    case PE_FrameFocusRect:
        if (qobject_cast<const QPushButton*>(widget) == nullptr)
            control().focusRing();
        return;
    case PE_PanelMenu:
        painter->fillRect(option->rect, option->palette.base());
        return control().frame();
    case PE_Frame:
    case PE_FrameMenu:
        return control().frame();
    case PE_FrameTabBarBase:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    ControlPainter control(*painter, *option, lookIn(option, widget));
    painter->setRenderHint(QPainter::Antialiasing, element == CE_TabBarTab || element == CE_MenuBarItem);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* list = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const int centred =
        static_cast<int>(Qt::AlignCenter) |
        (styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0 ? Qt::TextShowMnemonic
                                                                       : Qt::TextHideMnemonic);
    painter->setPen(control.ink());
    if (element == CE_TabBarTab && tab != nullptr && widget != nullptr) {
        control.tab(tab->text, widget->rect());
    } else if (element == CE_PushButtonLabel && button != nullptr) {
        painter->drawText(option->rect, centred, button->text);
    } else if (element == CE_ComboBoxLabel && list != nullptr) {
        painter->drawText(subControlRect(CC_ComboBox, list, SC_ComboBoxEditField, widget), Qt::AlignVCenter,
                          list->currentText);
    } else if (element == CE_MenuBarItem && item != nullptr) {
        painter->fillRect(option->rect, option->state.testFlag(State_Selected)
                                            ? colorsOf(option->palette).rule
                                            : option->palette.window().color());
        painter->drawText(option->rect, centred, item->text);
    } else if (element == CE_MenuBarEmptyArea || element == CE_HeaderSection ||
               element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const Look look = lookIn(option, widget);
    ControlPainter flat(*painter, *option, look);
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* list = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (control == CC_ToolButton && button != nullptr) {
        flat.toolButton(*button);
    } else if (control == CC_ComboBox && list != nullptr) {
        flat.plate();
        const int width = option->rect.width();
        const int end =
            look == Look::Heading
                ? std::min(option->fontMetrics.horizontalAdvance(list->currentText) + chevronRoom + 4, width)
                : width;
        flat.chevron({end - chevronRoom * 0.6, option->rect.height() / 2.0 + 0.5}, Qt::DownArrow);
    } else if (control == CC_SpinBox) {
        flat.plate();
        flat.chevron(QRectF(rectOf(SC_SpinBoxUp)).center() + QPointF(-1, 1), Qt::UpArrow);
        flat.chevron(QRectF(rectOf(SC_SpinBoxDown)).center() + QPointF(-1, -1), Qt::DownArrow);
    } else if (control == CC_Slider) {
        flat.slider(rectOf(SC_SliderHandle));
    } else if (control == CC_ScrollBar) {
        flat.scrollBar(rectOf(SC_ScrollBarSlider));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    switch (type) {
    case CT_ToolButton:
        if (lookIn(option, widget) == Look::Round)
            return QSize(1, 1) * (controlHeight(*option) + 12);
        return {contents.width() + (lookIn(option, widget) == Look::Primary ? 3 : 1) * sidePadding + 4,
                controlHeight(*option)};
    case CT_PushButton:
    case CT_SpinBox:
        return {usual.width() + sidePadding, controlHeight(*option)};
    case CT_LineEdit:
        return {contents.width() + 2 * sidePadding, controlHeight(*option)};
    case CT_ComboBox:
        return {contents.width() + paddingOf(widget) + chevronRoom + 4, controlHeight(*option)};
    case CT_TabBarTab:
        return {option->fontMetrics.horizontalAdvance(tab != nullptr ? tab->text : QString()) +
                    3 * sidePadding,
                controlHeight(*option) + 2};
    case CT_ItemViewItem:
        return qobject_cast<const QListView*>(widget) != nullptr ? usual + QSize(sidePadding, 8) : usual;
    default:
        return usual;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(paddingOf(widget), 0, -chevronRoom, 0);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasFrame(option)
               ? usual.adjusted(spacing::tight, 0, -spacing::tight, 0)
               : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_ButtonIconSize:
        return 16;
    case PM_MenuBarHMargin:
    case PM_MenuVMargin:
        return spacing::tight;
    case PM_MenuBarVMargin:
        return spacing::hair;
    case PM_MenuPanelWidth:
        return 1;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_UnderlineShortcut:
        // The menu bar underlines its keys only while it has the focus, which Alt gives it.
        return qobject_cast<const QMenuBar*>(widget) == nullptr || widget->hasFocus() ? 1 : 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

} // namespace knightfall
