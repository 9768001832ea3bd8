#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    getline(cin, s);
    int n = s.size();
    for (int i = 0; i < n; i++) {
        if (i == 0 || s[i - 1] == ' ') {
            s[i] = char(s[i] - 'a' + 'A');
        }
    }
    cout << s << endl;
}
