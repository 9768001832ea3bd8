#include <iostream>
#include <cstdlib>
using namespace std;

bool is_leap(int y) {
    return y % 4 == 0 && (y % 100 != 0 || y % 400 == 0);
}

int month_length(int m, int y) {
    if (m == 2) {
        if (is_leap(y)) {
            return 29;
        }
        return 28;
    }
    if (m == 4 || m == 6 || m == 9 || m == 11) {
        return 30;
    }
    return 31;
}

int day_number(int d, int m, int y) {
    int total = d;
    for (int year = 1900; year < y; year++) {
        total += 365;
        if (is_leap(year)) {
            total++;
        }
    }
    for (int month = 1; month < m; month++) {
        total += month_length(month, y);
    }
    return total;
}

int main() {
    int d1, m1, y1, d2, m2, y2;
    cin >> d1 >> m1 >> y1 >> d2 >> m2 >> y2;
    cout << abs(day_number(d2, m2, y2) - day_number(d1, m1, y1)) << endl;
}
