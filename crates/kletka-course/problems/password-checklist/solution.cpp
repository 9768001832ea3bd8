#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size();
    int lower = 0, upper = 0, digits = 0;
    for (int i = 0; i < n; i++) {
        if (s[i] >= 'a' && s[i] <= 'z') {
            lower++;
        } else if (s[i] >= 'A' && s[i] <= 'Z') {
            upper++;
        } else if (s[i] >= '0' && s[i] <= '9') {
            digits++;
        }
    }
    if (n < 8) {
        cout << "SHORT" << endl;
    }
    if (lower == 0) {
        cout << "LOWER" << endl;
    }
    if (upper == 0) {
        cout << "UPPER" << endl;
    }
    if (digits == 0) {
        cout << "DIGIT" << endl;
    }
    if (n >= 8 && lower > 0 && upper > 0 && digits > 0) {
        cout << "OK" << endl;
    }
}
